#pragma once
#include <sys/inotify.h>
#include <sys/prctl.h>
#include <sys/vfs.h>

import Commands

CommandLineTool.main(arguments: Array(CommandLine.arguments.dropFirst()))

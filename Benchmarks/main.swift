import SceneHost

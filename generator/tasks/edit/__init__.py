"""Changes to a scenario's own files, each as small as it can be, and each undone exactly."""

"""The documented door to the file readers: `realizer.inputs.files`."""

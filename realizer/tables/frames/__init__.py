"""What can be said: frames, their files, the notation of wordings, and unknown slots."""

"""What a pupil plays."""

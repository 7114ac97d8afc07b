"""Training the ear: `python -m training.ear SHARED_FOLDER WORK_FOLDER`."""

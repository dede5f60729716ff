"""The save. `store.Store` owns it, and each subject has a file that is told what happened."""

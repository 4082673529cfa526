"""Players: who they are, their home page, their record and their notifications."""

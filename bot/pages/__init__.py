"""What reads every feature: Home, help, standings, privacy and the admin's commands."""

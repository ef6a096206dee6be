"""The screens of /leaderboard, /stats and /history."""

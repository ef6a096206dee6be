"""What games write their results to: leaderboards, and the day with its one attempt."""

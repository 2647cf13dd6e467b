"""What a scenario may say, but probably does not mean. Every command warns of these."""

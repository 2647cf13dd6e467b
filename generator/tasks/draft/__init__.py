"""`new --region`: drafts a whole scenario for any box on the world."""

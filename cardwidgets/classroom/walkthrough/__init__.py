"""What every walkthrough shares: steps, a learner's attempts at them, and turning the pages."""

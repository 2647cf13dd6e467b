"""`tune`: the value of a scenario's number at which a side wins a given share of AI games."""

"""The life planner: the cheapest legal route from a life as it stands to a goal."""

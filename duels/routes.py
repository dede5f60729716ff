"""These screens, by their modules, as in engine/ui/routes.py."""

COMPARISON = "duels.screens.comparison"
DAY = "duels.screens.day"
DEALS = "duels.screens.deals"
DUELS = "duels.screens.duels"
INVITATION = "duels.screens.invitation"
PARTING = "duels.screens.parting"
PEEK = "duels.screens.peek"

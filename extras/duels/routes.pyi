"""What each screen is opened with, after its parts. Only mypy reads this."""

from engine.play.session import Session
from engine.save.savedgame import SavedGame
from engine.ui.routes import Destination, Route
from extras.duels.attempt import Attempt
from extras.duels.parts import PageParts
from extras.duels.screens.pair import Pair

COMPARISON: Route[[PageParts, Pair]]
DAY: Route[[PageParts, int | None, Session | None]]
DEALS: Route[[list[Session], int]]
DUELS: Route[[PageParts]]
INVITATION: Route[[PageParts, Attempt]]
LAST_DEAL: Route[[PageParts, Attempt, Destination, Destination]]
PARTING: Route[[Pair, Destination]]
PEEK: Route[[list[SavedGame], Destination]]

"""A bot for any ruleset:  starshell simulate first-patrol --bots examples.hunter:Hunter,random"""

from math import dist

from starshell import Order, Situation


class Hunter:
    """Thinks of a few orders, previews each, and gives the one that looks best."""

    def __init__(self) -> None:
        self.quarry: tuple[float, float] | None = None

    def order(self, situation: Situation) -> Order:
        scene, prompt = situation.scene, situation.prompt
        enemies = [piece.at for piece in scene.pieces if not piece.own and piece.state != "sunk"]
        # With nothing in sight it makes for the last sighting, or else the middle of the table.
        quarry = self.quarry = enemies[0] if enemies else self.quarry or (scene.width / 2, scene.depth / 2)

        def worth(order: Order) -> float:
            preview = situation.preview(order.values)
            chances = sum(forecast.chance or 0 for forecast in preview.forecasts)
            dangers = sum(forecast.warning for forecast in preview.forecasts)
            gap = min((dist(piece.at, quarry) for piece in preview.pieces if piece.own), default=scene.width)
            return chances - dangers - gap / scene.width

        ideas = [prompt.default, *(prompt.sample(situation.chance) for _ in range(8))]
        return max(ideas, key=worth)

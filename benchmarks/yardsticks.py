"""What Starshell's speed is set against. Each is measured in the same run, so the machine cancels out."""

from concurrent.futures import ProcessPoolExecutor
from random import Random

BATTLESHIP_GAMES = 60


def battleship(seed: int) -> int:
    """Random play of OpenSpiel's C++ game, driven from Python. Gives the number of moves."""
    import pyspiel

    game, chance, moves = pyspiel.load_game("battleship"), Random(seed), 0
    for _ in range(BATTLESHIP_GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
            moves += 1
    return moves


def spin(rounds: int) -> int:
    total = 0
    for number in range(rounds):
        total += number * number % 7
    return total


def control(jobs: int, rounds: int, pieces: int = 40) -> None:
    """Arithmetic that touches no memory and sends nothing: the most that more jobs can give on this machine."""
    with ProcessPoolExecutor(jobs) as pool:
        list(pool.map(spin, [rounds // pieces] * pieces))

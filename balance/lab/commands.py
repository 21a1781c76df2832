"""What each `balance lab` command does, and prints."""

import os
from dataclasses import asdict, replace
from pathlib import Path

from balance.arena.workers import usable_workers
from balance.errors import CannotRun
from balance.lab import files, published, tables
from balance.lab.analysis import Analysis, collision_json, transitions_json
from balance.lab.chain import Chain
from balance.lab.collisions import no_collision
from balance.lab.comparison import differences_table
from balance.lab.diagram import check_levels, diagram
from balance.lab.enumeration import check_size, count_pile_states
from balance.lab.errors import check_range
from balance.lab.hand_study import HandStudy
from balance.lab.hands import against_random_piles, against_the_opening
from balance.lab.matrix_market import matrix_market
from balance.lab.sampling import check_sampling, sample_hands
from balance.lab.setting import STANDARD, Setting
from balance.lab.simulation import MOST_GAMES, Simulation
from balance.lab.terminal import print_json, print_tables, progress
from balance.lab.transitions import transition_table


def run_collisions(hand: int, piles: int, values: int, *, as_json: bool) -> None:
    chance = no_collision(hand, piles, values)
    if as_json:
        print_json({**collision_json(chance), "hand": hand, "piles": piles, "values": values})
    else:
        print_tables(tables.collisions(hand, piles, values, chance))


def run_hands(
    setting: Setting, *, exact: bool, deals: int, seed: int, workers: int | None, as_json: bool
) -> None:
    check_sampling(deals, seed)
    workers = usable_workers(workers)
    if not (exact or deals):
        raise CannotRun("With --no-exact and --deals 0 there is nothing to work out.")
    study = HandStudy(setting, None, None)
    if exact:
        check_size(setting, advice=", or only sample, with --no-exact")
        with progress("Enumerating"):
            study = HandStudy(setting, against_random_piles(setting), against_the_opening(setting))
    if deals:
        with progress("Dealing", deals) as advance:
            study = replace(study, sample=sample_hands(setting, deals, seed, workers, advance))
    if as_json:
        print_json({**study.to_json(), "setting": asdict(setting), "deals": deals, "seed": seed})
    else:
        print(f"Hands: {setting}.", *([f"Seed {seed}."] if deals else []), end="\n\n")
        print_tables(*study.tables())


def run_states(setting: Setting, *, as_json: bool) -> None:
    if as_json:
        print_json(count_pile_states(setting))
    else:
        print_tables(tables.pile_states(setting))


def run_transitions(setting: Setting, *, as_json: bool) -> None:
    with progress("Enumerating"):
        table = transition_table(setting)
    if as_json:
        print_json(transitions_json(table))
    else:
        print_tables(tables.transitions(setting, table, tables.MOVES_KEY))


def run_markov(
    setting: Setting,
    *,
    cards: int | None,
    matrix: Path | None,
    dot: Path | None,
    levels: int,
    as_json: bool,
) -> None:
    check_levels(levels)
    paths = [path for path in (matrix, dot) if path]
    for path in paths:
        files.check_writable(path)
    if len(set(map(os.path.realpath, paths))) < len(paths):
        raise CannotRun("--matrix and --diagram name the same file.")
    with progress("Enumerating"):
        chain = Chain.of(setting, cards)
        endings = chain.endings()
    title = f"The chain from {chain.start.cards} cards: {setting}"
    if matrix:
        files.write(matrix, matrix_market(chain, title))
    if dot:
        files.write(dot, diagram(chain, levels, title))
    if as_json:
        start = {"d": chain.start.distinct, "cards": chain.start.cards}
        print_json({**endings.to_json(), "setting": asdict(setting), "start": start})
        return
    note = ""
    if setting == STANDARD and chain.start.cards == STANDARD.deck_size:
        ended = " and ".join(f"{part} by turn {turn}" for turn, part in published.ENDED_BY.items())
        note = (
            f"In the article games end sooner: {ended}. Its total losses pass total wins on "
            f"turn {published.TURN_LOSSES_PASS_WINS}."
        )
    print_tables(tables.by_turn(endings), tables.summary(title, {"Chain": endings}, note))
    for path in paths:
        print(f"Wrote {path}")
    if not paths:
        print("--matrix FILE writes the chain as a matrix, and --diagram FILE draws it.")


def run_simulate(
    policy: str, *, players: int, games: int, seed: int, workers: int | None, as_json: bool
) -> None:
    simulation, workers = Simulation(policy, players, games, seed), usable_workers(workers)
    with progress("Playing", games) as advance:
        played = simulation.run(workers, advance)
        chain = Chain.of(STANDARD).endings()
    if as_json:
        print_json({**played.to_json(), "chain": chain.summary()})
    else:
        print_tables(
            tables.summary(
                f"Real play beside the chain: {players} players, seed {seed}",
                {policy: played.endings, "Chain": chain},
                f"Won {played.won.wins:,} of {games:,}. 95% interval: {tables.interval(played)}.",
            )
        )


def run_report(
    setting: Setting, *, output: Path, games: int, seed: int, workers: int | None, as_json: bool
) -> None:
    check_range("--games", games, 0, MOST_GAMES)
    workers = usable_workers(workers)
    files.check_writable(output)
    with progress("Enumerating"):
        analysis = Analysis.of(setting)
    # Late, since loading matplotlib takes as long as most commands do.
    from balance.lab.report import POLICIES, render

    if games and setting == STANDARD:  # The engine plays no variants.
        with progress("Playing", games * len(POLICIES)) as advance:
            simulations = (Simulation(policy, 2, games, seed) for policy in POLICIES)
            analysis = replace(analysis, played=[s.run(workers, advance) for s in simulations])
    files.write(output, render(analysis))
    if as_json:
        print_json({"report": str(output), **analysis.to_json()})
        return
    if setting == STANDARD:
        print_tables(differences_table())
    else:
        print_tables(tables.summary(f"The chain: {setting}", {"Chain": analysis.endings}))
    print(f"Wrote {output}")

"""Reads the contents of a link of version 1. They are no longer written, but open for good."""

from games.core.links.packing import (
    FindRules,
    checked,
    inflated,
    known_rules,
    read_header,
    read_level,
    split_tracks,
)
from games.core.run import Recording


def read_version_1(find_rules: FindRules, contents: bytes) -> Recording:
    line, _, rest = inflated(contents).partition(b"\n")
    header = read_header(line, [str, str, int, int, int, bool, int, str])
    game, mode, rules_version, seed, speed, is_practice, stretches, level_name = header
    tape, level_data = split_tracks(rest, stretches)
    rules = known_rules(find_rules, game, mode, rules_version)
    recording = checked(Recording(rules, seed, tape, None, speed, is_practice))
    return recording._replace(level=read_level(rules, level_name, level_data))

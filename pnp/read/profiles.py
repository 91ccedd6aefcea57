"""Where the user's own printers, machines and materials are kept."""

from __future__ import annotations

import os
import re
from pathlib import Path

from pnp.model.errors import InputError
from pnp.read.files import listing


def settings_folder() -> Path:
    if home := os.environ.get("PNP_HOME"):
        return Path(home)
    from platformdirs import user_config_path

    return user_config_path("pnp", appauthor=False)


def is_a_path(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def profile_file(topic: str, name: str) -> Path:
    if is_a_path(name):
        return Path(name).expanduser()
    if not re.fullmatch(r"\w[\w .-]{0,60}", name):
        cause = f'"{name}" cannot name a {topic.removesuffix("s")}.'
        raise InputError(cause, "Use letters, digits and hyphens.")
    return settings_folder() / topic / f"{name.lower()}.yaml"


def saved_profiles(topic: str) -> list[str]:
    names = listing(settings_folder() / topic)
    return [name.removesuffix(".yaml") for name in names if name.endswith(".yaml")]

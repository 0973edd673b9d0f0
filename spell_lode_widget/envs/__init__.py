"""Both games as standard environments for reinforcement learning. They need the `rl` extra."""

try:
    from spell_lode_widget.envs.lode import LodeEnv
    from spell_lode_widget.envs.spellosion import SpellosionEnv
except ModuleNotFoundError as error:
    error.add_note('The environments need an extra: pip install "spell-lode-widget[rl]"')
    raise

__all__ = ["LodeEnv", "SpellosionEnv"]

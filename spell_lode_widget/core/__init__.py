"""What every other part uses: cells, errors, limits, argument checks and seeded randomness."""

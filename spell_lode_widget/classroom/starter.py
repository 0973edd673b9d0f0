"""The words of an assignment that is given none: two boards' worth, about digging."""

TITLE = "Underground"

DEFINITIONS = {
    "buried": "hidden under the ground",
    "cavern": "a very large cave",
    "crystal": "a clear stone with flat, shiny sides",
    "diamond": "the hardest gem of all",
    "fossil": "the shape of an ancient plant or animal, kept in rock",
    "helmet": "a hard hat that protects your head",
    "lantern": "a lamp in a case, with a handle to carry it by",
    "quarry": "a big pit where stone is dug out",
    "shovel": "a tool with a wide blade, for lifting earth or coal",
    "treasure": "a store of gold, silver and jewels",
    "tunnel": "a long passage under the ground",
}

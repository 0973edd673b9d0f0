"""How much is read from outside. Every limit is far above real use."""

MB = 1_000_000

SHORTEST_WORD = 2
LONGEST_WORD = 24
TARGET_TILES = 48  # in one entry of an assignment: all the safe tiles of a board
LEXICON_WORDS = 500_000
DEFINITION_CHARACTERS = 2_000
WORD_FILE_BYTES = 20 * MB
WORD_FILE_LINES = 510_000  # with room for headings
WORD_FILE_CELLS = 2_000_000  # with room for three more columns beside each word
XLSX_UNPACKED_BYTES = 100 * MB

MOVE_CHARACTERS = 1_000
SEED_CHARACTERS = 1_000
BAG_TILES = 1_000
NAME_CHARACTERS = 100
NOTE_CHARACTERS = 2_000

LABEL_CHARACTERS = 12
CAPTION_CHARACTERS = 10_000
DRAWN_PATHS = 200
PATH_CELLS = 200
HEAT = 1e300  # so that the distance between two is a number too

RECORD_BYTES = 20 * MB
RECORD_MOVES = 10_000
LINES = 200
CODE_CHARACTERS = 10 * MB
LESSON_BYTES = 1 * MB
MESSAGE_CHARACTERS = 16_000
NESTING = 16

# Light is what runs out first. A house rule may change single figures, and bring tables of its own.
# Try: solo roll dark_sounds --rules guttering-dark
extends: standard
summary: Torches are dim and burn fast, and the dungeon hears more.
light:
  feet: 20
turn:
  fresh_turns: 3
  noise_in_six: 2
tables:
  encounter_die:
    1: encounter
    2: sign
    3: stir
    4: fatigue
    5-6: light
    7-8: quiet
own_tables:
  dark_sounds:
    2: your own name, whispered
    3-4: claws on stone, keeping pace
    5-6: a chain let out link by link
    7-8: dripping water
    9-10: a door closing, far off
    11-12: breathing that stops when yours does

# The encounter die as a plain wandering monster check. With no face for them, there are no signs,
# the party never tires, and a torch never burns down.
# See what it does: solo odds encounter --turns 6 --rules standard --rules wandering-check
extends: standard
summary: A plain 1-in-6 check for wandering monsters, and nothing else on the die.
tables:
  encounter_die:
    1: encounter
    2-5: nothing
    6: quiet    # Running spells still have to end some time.

# Traps are rare and give no warning. Anyone who searches the right way has one chance in six.
extends: standard
name: one-in-six
summary: Traps guard what matters. Search the right way for a 1-in-6 chance, and a thief rolls again.
traps:
  signature: false
  room_percent: 25
  oddity_percent: 18
  clues: false
  find: in_six
  studied_finds: false
  touchy_harder: 0
  chest_spills: 0
  narrow_halls: false
  care_is_slow: false
  understand: never
  disarm: in_six
  failed_disarm: fires
  click: false
  crossed_knowingly: full

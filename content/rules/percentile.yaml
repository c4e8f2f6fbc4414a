# Every door and chest may be trapped, nothing gives a trap away, and only a thief can find one.
extends: standard
name: percentile
summary: Any door or chest may be trapped, and only a thief's percentile roll finds it.
traps:
  placement: everywhere
  signature: false
  room_percent: 5
  hall_percent: 15
  oddity_percent: 18
  clues: false
  method_must_fit: false
  find: thief_only
  studied_finds: false
  touchy_harder: 0
  chest_spills: 0
  narrow_halls: false
  care_is_slow: false
  understand: never
  disarm: thief_only
  failed_disarm: nothing
  click: false
  crossed_knowingly: full

# A house rule changes only what it names, but replaces a table whole.
# See what this one does: solo odds door --rules standard --rules even-doors
extends: standard
summary: A door is as likely to be locked as stuck or easy.
tables:
  door_state:
    01-33: locked
    34-66: stuck
    67-00: easy

# How doors and chests are told. A list holds variants of one line.

prose:
  prompt.declare: What do you declare?
  prompt.carry_on: Carry on with the declaration, or step away?
  refused.not_now.declare: First declare the steps, by number or in words, or else "step away".
  refused.not_now.carry_on: First say whether you "carry on" with the declaration or "step away".
  refused.declare_first: You are at the {name}. Declare the steps, or "step away".

  declaration_asked.door: You come up to the {name}. How will you open it?
  declaration_asked.chest: You gather round the {name}. How will you open it?
  declaration_asked.contents: Nothing has been touched yet. How will you take it?
  make_seen: "{words}"
  label.make.sure: "{way} always works"
  label.make.never: "{way} never works"
  label.roll.d20: "{test} {roll}{bonus:+}, needing {target}"
  label.roll.percent: "as a thief {roll}, needing {target} or less"
  label.rolled: "{line} ({rolls})"
  label.all_miss: "{who} miss."
  label.misses_again: "{who} misses {times} times."
  step_added: "So far: {steps}."
  step_added.searches: 'So far: {steps}. Finding a trap will stop you. Otherwise you are bound to open it, so say how: "pick, kick", or "usual".'
  usual_set: "Your usual {kind} declaration is now: {steps}."
  declared: "Declared: {steps}."
  stayed_shut: The {name} is still shut. Declare another way, or hack through it in a whole noisy turn.
  stayed_shut.barred: You will have to find a way round.
  door_worked.company: Something is in there, and it is too late to pretend that you are not.
  abandoned: You leave the {name} alone.

  opened.open:
    - The {name} opens at a touch.
    - "{who} tries the {name}, and it simply opens."
    - The {name} is not even locked.
  opened.key: One of your keys turns, and the {name} opens.
  opened.knock: Something raps three times from the inside, and the {name} springs open.
  opened.pick:
    - The last ward lifts under {who}'s pick, and the {name} opens.
    - "{who} breathes out, the bolt slides, and the {name} opens."
    - There is a small, expensive click. The {name} opens.
  opened.pry:
    - "{who} leans on the lever until the {name} cracks open."
    - Something squeals and gives, and {who} has the {name} open.
  opened.kick:
    - "{who} kicks the {name} in. The echo goes a long way."
    - The {name} bursts open under {who}'s boot.
    - "{who} takes a run at the {name}, and it gives with a crash."
  opened.hurl: "{who} dashes the {name} against the wall, and it bursts."
  opened.hack: After ten minutes of chopping, and a great deal of noise, {who} is through the {name}.

  lock_worked.open: "{who} tries the latch of the {name}."
  lock_worked.pick: "{who} slides a pick into the lock."
  lock_worked.pry: "{who} puts a strain on the lock."
  lock_worked.hack: "{who} aims the first blow at the lock."
  resisted.locked: [It is locked., "{who} tries it. Locked."]
  resisted.stuck: [It is stuck fast., "It is not locked, but it has not moved in years and does not mean to."]
  resisted.unlocked: "{who} finds nothing to pick. It is not locked, only stuck."
  resisted.barred: Something heavy lies across the far side of the {name}. It will open only from there.
  resisted.key: None of your keys fits.
  resisted.pick: ["The lock is too much for {who}.", "{who} works at the lock, and at last admits defeat."]
  resisted.pry: ["{who} heaves on the lever, and gets a few splinters for it.", The lever slips. It holds.]
  resisted.kick: ["It booms under {who}'s boot, and holds.", "{who} kicks, hops, and swears. It holds."]
  resisted.hurl: The {name} bounces off the wall with a crash, and lands whole.

  listened.sound: "{who} listens at the {name}. {sound}"
  listened.silence: ["{who} listens at the {name}, and hears nothing.", "{who} lays an ear to the {name}. Nothing."]
  contents_seen: "Inside: {items}."
  contents_seen.empty: It is empty.
  contents_broken: "Something tinkles inside. That was {items}."
  door_worked.spiked: You shut the {name} and drive a spike under it.
  door_worked.unspiked: You knock the spike out of the {name}.
  door_worked.shouldered: The {name} has swollen shut. You shoulder it open with a bang.
  door_worked.closed: You shut the {name}.
  door_worked.reopened: You open the {name} again.
  secret_door_found: One part of the wall is not like the rest. There is a secret door to the {way}.

  refused.already_open: There is nothing to open. The way through the {name} is clear.
  refused.chest_emptied: The {name} is already empty.
  refused.step_unfit.door: A door can be met with {steps:or}.
  refused.step_unfit.chest: A chest can be met with {steps:or}.
  refused.step_unfit.contents: It is already open. For its contents you can {steps:or}.
  refused.method_without_search: Only a search takes a method.
  refused.step_lacks.spell: Nobody can cast {step} now.
  refused.step_lacks.item: You haven't what it takes to {step}.
  refused.step_lacks.small: It is far too big to hurl.
  refused.too_many_steps: A declaration has from 1 to {most} steps.
  refused.no_way_to_open: A declaration must include a way to open, because a door is searched only on the way through it. Add "open", "pick", "pry" or "kick".
  refused.no_way_to_open.chest: A declaration must include a way to open. Add "open", "pick" or "pry".
  refused.no_way_to_open.contents: End the declaration with "take", or else "step away".
  refused.tried_that_way: The {name} has already beaten that. Try another way, or "hack" through it in a whole noisy turn.
  refused.barred_beyond: The {name} is barred from the far side. You will have to find a way round.
  refused.hack_too_soon: Hacking is for what has beaten you. Declare another way first, such as "kick, hack" or "pry, hack".
  refused.checked_already: You have been over the {name} that way already.
  refused.no_key: You have no key to try.
  refused.listen_where: "Listen where? Say \"listen at\" the {ways:or}."
  refused.no_door_to_shut: There is no sound door there.
  refused.no_spike_for_door: You have no spikes left.
  refused.already_spiked: It is spiked already.
  refused.already_shut: It is shut already.
  refused.detect_in_declaration: 'On a door or a chest, that spell is a step of a declaration, as in "open chest: detect traps, pick".'
  refused.knock_what: Say what to cast it on.
  refused.nothing_to_knock: There is nothing shut for it to work on.

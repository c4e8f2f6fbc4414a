"""Who hears each moment, in the order in which they run. No other module adds a listener."""

from solo.play.challenges import kinds, schedule
from solo.play.combat import rounds
from solo.play.core import conditions, fatigue, light, turn
from solo.play.effects import procedures
from solo.play.encounters import evasion, meetings, parley, wandering
from solo.play.explore import looking, mapping, standing_orders
from solo.play.finales import scene, tale
from solo.play.kernel import moments, rulings
from solo.play.monsters import menace, standing
from solo.play.party import recovery
from solo.play.people import conduct, followers, lies, prisoners
from solo.play.puzzles import answers, clock
from solo.play.things import changes, implied, lasting  # noqa: F401 (it registers what is implied)
from solo.play.traps import aftermath, captives, firing, handling, knowledge, searching, theory

moments.DELVE_STARTS.heard_by(scene.withhold, procedures.begin_delve, lasting.burn_out, light.kindle)
moments.ACTION_IDLE.heard_by(aftermath.rewind, clock.note_action, standing_orders.follow)
moments.ACTION_SPENT.heard_by(aftermath.rewind, clock.note_action)
moments.TURN_ENDS.heard_by(
    recovery.regenerate_or_worsen,
    conditions.wear_off,
    captives.return_strays,
    wandering.drift,
    prisoners.work_loose,
    standing.carry_tales,
    followers.lose_interest,
    lies.see_for_themselves,
    lasting.pass_turn,
    answers.review_soon,
    procedures.run_due,
    schedule.pass_turn,
)
moments.REST.heard_by(fatigue.refresh)
moments.DAY_ENDS.heard_by(fatigue.refresh, procedures.end_day)
moments.CAMPED_OUTSIDE.heard_by(schedule.hasten)

moments.ROOM_ENTERED.heard_by(
    mapping.add_room,
    theory.weigh_scene,
    aftermath.rewind,
    mapping.read_signs,
    knowledge.recognise_traps,
    mapping.remember_sight,
    captives.meet_strays,
    searching.notice_unasked,
    schedule.enter_room,
    clock.enter,
    scene.carry_on,
    prisoners.left_behind,
    followers.lead_on,
    lies.see_for_themselves,
    menace.forewarn,
    meetings.meet_occupants,
)
moments.ROOM_IN_VIEW.heard_by(looking.describe)
moments.ROOM_ABANDONED.heard_by(captives.leave_behind)
moments.PARTY_FLEES.heard_by(tale.note_flight, firing.cross_in_flight)
moments.SIGHT_CHANGED.heard_by(mapping.remember_sight)
moments.LIGHT_PUT_OUT.heard_by(parley.please_with_darkness, answers.review_soon)
moments.LIGHT_LIT.heard_by(answers.review_soon)
moments.NOISE.heard_by(meetings.hear_noise, schedule.hear_noise, wandering.check_for_company)
moments.ALARM_RAISED.heard_by(schedule.hear_noise)

moments.ACT_DONE.heard_by(handling.note_states, mapping.note_sign, answers.note_act)
moments.THING_TOUCHED.heard_by(handling.touch)
moments.THING_PLACED.heard_by(handling.land_on)
moments.PUZZLE_ANSWERED.heard_by(scene.note_answer)
moments.PRIZE_LIFTED.heard_by(tale.note_lifting, scene.lift)
moments.THEFT_SEEN.heard_by(evasion.object_to_theft)
moments.BARRICADE_PASSED.heard_by(changes.clear_barricade)

moments.GROUP_ASSAILED.heard_by(conduct.come_to_blows)
moments.MEETING_OVER.heard_by(answers.review_soon)
moments.TRAP_FIRES.heard_by(tale.note_trap)
moments.GROUP_DIES.heard_by(tale.note_slaughter, standing.mourn, conduct.lose_patron)
moments.DOOR_OPENED.heard_by(conduct.open_chest)
moments.DELVE_ENDS.heard_by(followers.leave_dungeon)
moments.FOE_SLAIN.heard_by(lasting.note_corpse)
moments.FIGHT_ENDS.heard_by(recovery.allow_binding, schedule.hear_noise, turn.use_up, procedures.end_fight)
moments.CHALLENGE_ENDS.heard_by(kinds.clear_up, tale.note_challenge)


moments.EFFECTS_WORKED.heard_by(rounds.catch_up)
rulings.RULING_WANTED.heard_by(procedures.answer)

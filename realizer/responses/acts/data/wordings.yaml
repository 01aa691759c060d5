# The sentences of a turn that hold no value: its courtesies, outcomes and questions. This is a response file.
# $thing is the noun of what is spoken of, $slot what a slot is called and $unit what it counts. $verb, $item and $record
# are as in domains.toml. The domain's kind and traits are true, as is each force in the turn; so is $user, for the user.
version: 1

define:
  - &would_like {verb: like, modal: would, mood: question, agent: you}
  - &could_not {opener: sorry, modal: could, negated: true, agent: I}
  - &what_time {noun: time, det: what}
  - &what_day {noun: day, det: what}
  - &anything_else {pronoun: anything, modifiers: [else]}
  - &how_many {noun: $unit, plural: true, det: how many}
  - &yours {noun: $record, det: your}
  - &in_mind {verb: have, mood: question, agent: you, modifiers: [{prep: in, object: {noun: mind}}]}

responses:
  # ---- Courtesies
  greet:
    variants:
      - {when: {more: true}, say: &happy {verb: be, agent: I, attribute: {adj: happy, complement: {verb: help}}}}
      - {when: {bye: true}, say: *happy}
      - {when: {welcome: true}, say: *happy}
      - {when: {booked: true}, say: *happy}
      - {when: {user: false, inform: true}, say: *happy}
      - {when: {recommend: true}, say: *happy}
      - say: {text: Hello.}
  affirm:
    variants:
      - {when: {user: true}, say: {verb: be, opener: "yes", agent: that, attribute: correct}}
      - say: {text: Yes.}
  negate: {text: No.}
  affirm_intent: {text: "Yes, please."}
  negate_intent: {text: "No, not right now."}
  acknowledge: {text: Okay.}
  accept: {verb: sound, agent: that, attribute: good}
  welcome: {verb: be, agent: you, attribute: welcome}
  apologize: {verb: be, agent: I, attribute: sorry}
  repeat: {verb: repeat, modal: could, mood: question, agent: you, theme: that}
  thank: {text: Thank you.}
  bye:
    variants:
      - {when: {user: true}, say: {text: Goodbye.}}
      - say: {text: Have a great day.}
  more:
    variants:
      - {when: {bye: true}, say: {text: Let me know if you need anything else.}}
      - say:
          verb: be
          existential: true
          mood: question
          agent: {text: anything else I can help you with}
  alternatives: {verb: have, mood: question, agent: you, theme: *anything_else}

  # ---- Outcomes
  success:
    variants:
      - {when: {played: true}, say: {verb: play, progressive: true, agent: {noun: $item, det: your}, modifiers: [{adv: now, position: end}]}}
      - {when: {item_is_record: true}, say: {verb: $verb, perfect: true, theme: *yours}}
      - say: {verb: be, tense: past, agent: *yours, attribute: successful}
      - say: {verb: complete, perfect: true, theme: {noun: request, det: your}}
  failure:
    variants:
      - {when: {played: true}, say: {<<: *could_not, verb: play, theme: {noun: $item, det: the}}}
      - {when: {item_is_record: true}, say: {<<: *could_not, verb: $verb, theme: {noun: $record, det: the}}}
      - say: {<<: *could_not, verb: complete, theme: *yours}
      - say: {<<: *could_not, verb: complete, theme: {noun: request, det: your}}
  booked: {verb: be, tense: past, agent: {noun: booking, det: your}, attribute: successful}
  no_booking: {<<: *could_not, verb: make, theme: {noun: booking, det: the}}
  count: {verb: find, tense: past, agent: I, theme: {noun: option, plural: true, det: some}}

  # ---- Offers
  offer: {verb: have, agent: I, theme: {noun: option, det: a}, modifiers: [{prep: for, object: you}]}
  alternative: {verb: have, agent: I, theme: {noun: option, det: another}}
  offer_booking: {<<: *would_like, complement: {verb: make, agent: I, theme: {noun: booking, det: a}}}
  offer_intent: {<<: *would_like, complement: {verb: go, particle: ahead}}
  inform_intent: {verb: need, agent: I, theme: {noun: help, det: some}}
  can_book: {verb: make, modal: can, agent: I, theme: {noun: booking, det: a}, modifiers: [{prep: for, object: you}]}
  is_correct: {verb: be, mood: question, agent: that, attribute: correct}
  would_work: {verb: work, modal: would, mood: question, agent: that, modifiers: [{prep: for, object: you}]}
  select: {verb: prefer, modal: would, mood: question, agent: you, theme: {noun: one, det: which}}

  # ---- A domain with no slot
  inform:
    variants:
      - {when: {user: true}, say: {verb: need, agent: I, theme: {noun: $thing, det: a}}}
      - {when: {user: true}, say: {verb: need, agent: I, theme: {noun: help, det: some}}}
      - say: {verb: help, modal: can, agent: I, theme: you, modifiers: [{prep: with, object: that}]}
  request: {verb: tell, modal: could, mood: question, agent: you, recipient: I, theme: {pronoun: more}}

  # ---- The system's questions, by role
  ask-origin: &where_from {verb: leave, progressive: true, mood: question, agent: you, modifiers: [{prep: from, object: {wh: where}}]}
  ask-destination: &where_to {<<: *would_like, complement: {verb: go, modifiers: [{wh: where}]}}
  ask-stay_city: {<<: *would_like, complement: {verb: stay, modifiers: [{wh: where}]}}
  ask-departure_date: {<<: *would_like, complement: {verb: leave, modifiers: [*what_day]}}
  ask-departure_time: {<<: *would_like, complement: {verb: leave, modifiers: [*what_time]}}
  ask-arrival_time: &when_arrive {<<: *would_like, complement: {verb: arrive, modifiers: [*what_time]}}
  ask-arrival_deadline: *when_arrive
  ask-return_date: {<<: *would_like, complement: {verb: return, modifiers: [{wh: when}]}}
  ask-check_in: {<<: *would_like, complement: {verb: check, particle: in, modifiers: [*what_day]}}
  ask-check_out: {<<: *would_like, complement: {verb: check, particle: out, modifiers: [*what_day]}}
  ask-nights: &how_long {verb: stay, tense: future, progressive: true, mood: question, agent: you, modifiers: [*how_many]}
  ask-days: *how_long
  ask-start_date: {<<: *would_like, complement: {verb: start, modifiers: [*what_day]}}
  ask-start_time: {<<: *would_like, complement: {verb: start, modifiers: [*what_time]}}
  ask-pickup_date: {<<: *would_like, complement: {verb: pick, particle: up, theme: it, modifiers: [*what_day]}}
  ask-pickup_time: {<<: *would_like, complement: {verb: pick, particle: up, theme: it, modifiers: [*what_time]}}
  ask-pickup_place: {<<: *would_like, complement: {verb: pick, particle: up, theme: it, modifiers: [{wh: where}]}}
  ask-pickup_city: {<<: *would_like, complement: {verb: pick, particle: up, theme: it, modifiers: [{prep: in, object: {noun: city, det: which}}]}}
  ask-dropoff_date: {<<: *would_like, complement: {verb: return, theme: it, modifiers: [{wh: when}]}}
  ask-alarm_time: {<<: *would_like, theme: *what_time, modifiers: [{prep: for, object: {noun: $thing, det: the}}]}
  ask-sum: {<<: *would_like, complement: {verb: transfer, theme: {noun: money, det: how much}}}
  ask-account: {<<: *would_like, complement: {verb: use, theme: {noun: account, det: which}}}
  ask-party: &party {verb: be, mood: question, agent: it, attribute: {prep: for, object: *how_many}}
  ask-seats: *party
  ask-count: *party
  ask-rooms: &how_many_needed {verb: need, mood: question, agent: you, theme: *how_many}
  ask-tickets: *how_many_needed
  ask-bedrooms: *how_many_needed
  ask-bathrooms: *how_many_needed
  ask-stops: {<<: *would_like, theme: *how_many}
  ask-bags: {verb: have, mood: question, agent: you, theme: *how_many}
  ask-city: &which_city
    variants:
      - say: {verb: search, modal: should, mood: question, agent: I, modifiers: [{prep: in, object: {noun: city, det: which}}]}
        when: {known: true}
      - say: {verb: be, mood: question, agent: it, attribute: {prep: for, object: {noun: city, det: which}}}
  ask-forecast_place: {verb: check, modal: should, mood: question, agent: I, theme: {noun: city, det: which}}
  ask-location: *which_city
  ask-cuisine: {<<: *would_like, theme: {noun: kind of food, det: what}}
  ask-kind: &looking_for {verb: look, progressive: true, mood: question, agent: you, modifiers: [{prep: for, object: {noun: $slot, det: what}}]}
  ask-sort: *looking_for
  ask-price_range: *looking_for
  ask-other_price_range: *looking_for
  ask-price:
    when: {business: true}
    say: {<<: *in_mind, theme: {noun: price range, det: what}}
  ask-name:
    variants:
      - {when: {owned: true}, say: {verb: call, modal: should, mood: question, agent: I, theme: it, attribute: {wh: what}}}
      - say: {<<: *in_mind, theme: {noun: $thing, det: which}}
  ask-provider: &which_one {<<: *would_like, theme: {noun: $slot, det: which}}
  ask-artist: *which_one
  ask-carrier: *which_one
  ask-venue: *which_one
  ask-device: *which_one
  ask-album: *which_one
  ask-director: *which_one
  ask-other_name: *which_one
  ask-service_number: {<<: *would_like, theme: {noun: $thing, det: which}}
  ask-cast: {<<: *would_like, theme: {noun: actor, det: which}}

  # ---- The user's questions, by role
  query-cuisine: {verb: serve, mood: question, agent: it, theme: {noun: kind of food, det: what}}
  query-kind: &what_kind {verb: be, mood: question, agent: it, attribute: {noun: $slot, det: what}}
  query-sort: *what_kind
  query-vehicle: {verb: be, mood: question, agent: it, attribute: {noun: kind of car, det: what}}
  query-cast: {verb: star, agent: {wh: who}, modifiers: [{prep: in, object: it}]}
  query-area: &where_in {verb: be, mood: question, agent: it, attribute: {prep: in, object: {noun: $slot, det: what}}}
  query-city: *where_in
  query-album: {verb: be, mood: question, agent: it, attribute: {prep: "on", object: {noun: album, det: which}}}
  query-stops: &has_how_many {verb: have, mood: question, agent: it, theme: *how_many}
  query-bedrooms: *has_how_many
  query-bathrooms: *has_how_many
  query-count: *has_how_many
  query-stars: *has_how_many
  query-bags: {verb: include, mood: question, agent: it, theme: *how_many}
  query-party: *party

# What the ConvLab class says for an act that the user's file does not cover. Names are INTENT-SLOT or INTENT.
# $domain, $slot and $value are the act's; $speaker is user or system. $topic is the domain too, but is unset
# when the act before had the same one. $number is the value too, if that is a number.
# $continued is true when the act before had the same domain and intent.
version: 1

define:
  - &the_domain {noun: $domain, det: the}
  - &of_topic {prep: of, object: {noun: $topic, det: the}, optional: true}
  - &for_topic {prep: for, object: {noun: $topic, det: the}, optional: true}
  - &about_domain {prep: about, object: *the_domain, optional: true}
  - &the_slot {noun: $slot, det: the, modifiers: [*of_topic]}
  - &dontcare [dontcare, do nt care, do n't care, don't care]
  - &booking {noun: booking, det: the}
  - &booking_is {verb: be, agent: {noun: booking, det: the, modifiers: [{noun: $topic, optional: true}]}}
  - &could_not {modal: can, tense: past, negated: true, agent: I}
  - &should_i {modal: should, mood: question, agent: I}

responses:
  inform:
    variants:
      - when: {value: *dontcare}
        say: {verb: matter, negated: true, agent: *the_slot}
      - when: {speaker: user}
        say: {verb: be, modal: should, agent: *the_slot, attribute: $value}
      - say: {verb: be, agent: *the_slot, attribute: $value}
      - when: {value: null}
        say: {verb: have, agent: I, theme: {noun: information, modifiers: [{prep: about, object: *the_slot}]}}
      - when: {slot: null, speaker: user}
        say: {verb: look, progressive: true, agent: I, modifiers: [{prep: for, object: {noun: $domain, det: a}}]}
      - when: {slot: null}
        say: {verb: find, tense: past, agent: I, theme: {noun: $domain, det: a}}

  inform-name:
    when: {speaker: system}
    say: {verb: be, agent: *the_domain, attribute: $value}

  inform-choice:
    variants:
      - when: {speaker: system}
        say: {verb: find, tense: past, agent: I, theme: {noun: $domain, count: $number}}
      - when: {speaker: system}
        say: {verb: find, tense: past, agent: I, theme: {noun: $domain, plural: true, modifiers: [{adj: $value}]}}

  inform-book_people: &people
    <<: *booking_is
    attribute: {prep: for, object: {noun: person, count: $number}}
  inform-people: *people

  inform-book_stay: &stay
    <<: *booking_is
    attribute: {prep: for, object: {noun: night, count: $number}}
  inform-stay: *stay

  inform-stars:
    variants:
      - when: {speaker: user}
        say: {verb: have, modal: should, agent: *the_domain, theme: {noun: star, count: $number}}
      - say: {verb: have, agent: *the_domain, theme: {noun: star, count: $number}}

  inform-parking: &amenity
    variants:
      - when: {speaker: user, value: true}
        say: {verb: need, agent: I, theme: {noun: $slot}, modifiers: [{prep: at, object: *the_domain}]}
      - when: {speaker: user, value: false}
        say: {verb: need, negated: true, agent: I, theme: {noun: $slot}, modifiers: [{prep: at, object: *the_domain}]}
      - when: {speaker: system, value: [true, null]}
        say: {verb: have, agent: *the_domain, theme: {noun: $slot}}
      - when: {speaker: system, value: false}
        say: {verb: have, negated: true, agent: *the_domain, theme: {noun: $slot}}
      - when: {speaker: system, value: free}
        say: {verb: have, agent: *the_domain, theme: {noun: $slot, modifiers: [free]}}
  inform-internet: *amenity

  request:
    variants:
      - when: {speaker: user, value: null}
        say: {verb: be, agent: *the_slot, attribute: {wh: what}}
      - when: {value: null}
        say: {verb: like, modal: would, agent: you, theme: {noun: $slot, det: what}, modifiers: [*for_topic]}
      - say: &preference
          verb: prefer
          modal: would
          mood: question
          agent: you
          theme: {or: $value}
          modifiers: [{prep: as, object: *the_slot}]
      - when: {slot: null}
        say: {verb: tell, modal: can, mood: question, agent: you, recipient: I, modifiers: [*about_domain]}

  request-parking: &ask_amenity
    variants:
      - when: {speaker: user}
        say: {verb: have, mood: question, agent: *the_domain, theme: {noun: $slot}}
      - say: {verb: need, mood: question, agent: you, theme: {noun: $slot}, modifiers: [{prep: at, object: *the_domain}]}
  request-internet: *ask_amenity

  select:
    variants:
      - say: *preference
      - say: {verb: prefer, modal: would, agent: you, theme: {noun: $slot, det: which}, modifiers: [*for_topic]}
      - say: {verb: prefer, modal: would, agent: you, theme: {noun: $domain, det: which}}

  recommend: &recommend
    variants:
      - when: {continued: false}
        say:
          verb: recommend
          agent: I
          theme:
            noun: $domain
            det: a
            modifiers: [{verb: be, agent: {noun: $slot, owner: {gap: true}}, attribute: $value}]
      - say: {verb: recommend, agent: I, theme: {noun: $domain, det: this}}
      - say: {verb: have, agent: I, theme: {noun: recommendation, det: a}}
  offer: *recommend

  recommend-name: {verb: recommend, agent: I, theme: $value}

  # Nothing meets the constraints together, which does not mean that nothing meets each.
  nooffer:
    variants:
      - when: {continued: true}
        say: &requested
          verb: be
          agent: {noun: $slot, det: the, modifiers: [requested]}
          attribute: {or: $value}
          optional: true
      - say:
          - {<<: *could_not, verb: find, theme: {noun: $domain, det: a, modifiers: [matching]}}
          - *requested
      - say: {<<: *could_not, verb: find, theme: {pronoun: anything}}

  confirm:
    say: {verb: be, mood: question, agent: *the_slot, attribute: $value}

  book: &booked
    variants:
      - when: {domain: booking}
        say: &confirmed {verb: confirm, theme: *booking}
      - say: {verb: book, perfect: true, agent: I, theme: *the_domain}
      - say: *confirmed
  offerbooked: *booked

  offerbook:
    variants:
      - when: {domain: [booking, null]}
        say: &offer_booking {<<: *should_i, verb: make, theme: *booking}
      - say: {<<: *should_i, verb: book, theme: *the_domain}
  booking-inform: *offer_booking # the older MultiWOZ name of offerbook

  nobook:
    variants:
      - when: {domain: [booking, null]}
        say: {<<: *could_not, verb: make, theme: *booking}
      - say: {<<: *could_not, verb: book, theme: *the_domain}

  greet: {text: Hello.}
  bye: &bye {text: Goodbye.}
  goodbye: *bye
  thank: &thank {text: Thank you.}
  thank_you: *thank
  affirm: {text: Yes.}
  negate: {text: No.}
  welcome: {verb: be, agent: you, attribute: welcome}
  reqmore: &more {verb: need, mood: question, agent: you, theme: {pronoun: anything, modifiers: [else]}}
  req_more: *more
  notify_success: {verb: succeed, tense: past, agent: {noun: request, det: the}}
  notify_failure: {verb: fail, tense: past, agent: {noun: request, det: the}}

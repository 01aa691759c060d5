version: "3.1"
intents: [order]
slots:
  name: {type: text, mappings: [{type: custom}]}
  loaves: {type: any, initial_value: 2, mappings: [{type: custom}]}
  member: {type: bool, mappings: [{type: custom}]}
responses:
  utter_greet:
    - {id: warm, text: "Welcome back, {name}!"}
    - {id: plain, text: "Hello. What shall we bake?"}
    - {id: emoji, text: "Morning \uD83C\uDF5E"}
  utter_price:
    - text: That is {total} for {loaves} loaves.
    - text: Members pay less.
      condition: [{type: slot, name: member, value: true}]
    - text: "*{total}*"
      channel: slack
      metadata: {style: bold}
  utter_owner:
    - text: Hello, boss.
      condition: [{type: slot, name: name, value: ADA}, {type: slot, name: member, value: null}]

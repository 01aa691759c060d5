version: "3.1"
responses:
  utter_confirm:
    - text: Order {loaves}?
      image: https://example.org/{loaves}.png
      buttons:
        - {title: "Yes, {loaves}", payload: '/order{{"loaves": "{loaves}"}}'}
        - {title: No, payload: '/order{{"loaves": 0}}'}
        - {title: Later, payload: '/order{"when": "later"}'}
        - {title: "{{name}} {name}", payload: '/order{"for": "{name}"}'}
      elements: [{title: "{name}"}]
  utter_card:
    - custom:
        blocks: [{text: "For {name}", size: 2, nested: [["{loaves}"]]}]

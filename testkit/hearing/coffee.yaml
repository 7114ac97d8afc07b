# The orders of Picovoice's Speech-to-Intent Benchmark, for `voicecompanion hear --sentences`.
language: en
intents:
  orderDrink:
    data:
      - sentences:
          - "<opener> (a|an) ([{size}];[{roast}];[{numberOfShots}]) {coffeeDrink} [with <extras>]"
expansion_rules:
  opener: (brew|can I get|can I have|I want|get me|give me|I'd like|make me|may I have)
  extras: "({milkAmount} [and {sugarAmount}]|{sugarAmount} [and {milkAmount}])"
  amount: (a little bit of|a bit of|some|a lot of|lots of)
lists:
  size:
    values:
      - small
      - medium
      - large
      - {in: (eight|8) ounce, out: eight ounce}
      - {in: (twelve|12) ounce, out: twelve ounce}
      - {in: (sixteen|16) ounce, out: sixteen ounce}
      - {in: (twenty|20) ounce, out: twenty ounce}
  roast:
    values: [light roast, medium roast, dark roast]
  numberOfShots:
    values: [single shot, double shot, triple shot]
  coffeeDrink:
    values: [americano, cappuccino, coffee, drip coffee, espresso, house coffee, iced coffee,
             iced mocha, latte, mocha]
  milkAmount:
    values: ["[<amount>] (milk|skim milk|whole milk|soy milk|almond milk|cream)"]
  sugarAmount:
    values: ["[<amount>] (sugar|brown sugar|sweetener)"]

"""The terms that the server and its clients share."""

from ...web.ontologies import Entry, Ontology, attribute, owl_class, relation

HYPERMEDIA = "https://www.w3.org/2019/wot/hypermedia#"
HTTP = "http://www.w3.org/2011/http#"
SQUARES = tuple(f"Square{row}{column}" for row in "123" for column in "123")
ROLE_CLASSES = ("XPlayerRole", "OPlayerRole")
DRAW = "None"

GAME = Ontology(
    "ttt",
    "Tic-tac-toe",
    {
        "Event": owl_class("Something that happens."),
        "Game": owl_class("One game, from the empty board to its result.", "Event"),
        "Move": owl_class("The marking of one square.", "Event"),
        "Board": owl_class("Three rows of three squares."),
        "Agent": owl_class("A player. At the entry point, it names the bot."),
        "AgentRole": owl_class("A part that an agent plays in one game."),
        "XPlayerRole": owl_class("Moves first.", "AgentRole"),
        "OPlayerRole": owl_class("Moves second.", "AgentRole"),
        "Square": owl_class("A place on a board."),
        **{
            name: owl_class(f"Row {name[-2]} from the top, column {name[-1]}.", "Square")
            for name in SQUARES
        },
        "Result": owl_class("How a game ended."),
        "hasID": attribute("The game's UUID.", "Game"),
        "hasBoard": relation("Where it is played.", "Game", "Board"),
        "providesAgentRole": relation("One of a game's two roles.", None, "AgentRole"),
        "hasMove": relation("Any of its moves.", "Game", "Move"),
        "hasFirstMove": relation("The start of the chain of moves.", "Game", "Move"),
        "hasResult": relation("Given once the game is over.", "Game", "Result"),
        "hasSquare": relation("In play, a taken square. In a saved game, any.", "Board", "Square"),
        "performedBy": relation("Who plays the role.", "AgentRole", "Agent"),
        "inSquare": relation("The square that a move, or a form for one, marks.", None, "Square"),
        "moveTakenBy": relation("A move's role, or the agent that holds a square."),
        "nextMove": relation("The reply to a move.", "Move", "Move"),
        "subEventOf": relation("The game of a move.", "Move", "Game"),
        "TicTacToeResult": attribute(f'The winner\'s IRI, or "{DRAW}" for a draw.', "Result"),
        "register": Entry("NamedIndividual", "The relation of the form that starts a game."),
    },
)

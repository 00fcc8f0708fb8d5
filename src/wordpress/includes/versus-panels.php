<?php
/** The versus block's sidebar, in the form that panels.php describes. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/** The fields that a match shares with a game have the game's labels. */
function versus_panels(): array {
	$game = panels();
	return array(
		'match'    => array(
			'title'  => __( 'Match', 'tetris-game-element' ),
			'fields' => array(
				'opponent'  => array(
					'label'  => __( 'Opponent', 'tetris-game-element' ),
					'help'   => __( 'By default, the computer. Two people share a keyboard, or use gamepads.', 'tetris-game-element' ),
					'labels' => array(
						'bot'    => __( 'The computer (bot)', 'tetris-game-element' ),
						'player' => __( 'A second person', 'tetris-game-element' ),
						'online' => __( 'A friend online', 'tetris-game-element' ),
					),
				),
				'bot-level' => array(
					'label' => __( 'Computer’s strength (bot level)', 'tetris-game-element' ),
					'help'  => __( 'From 1, which a beginner beats, to 10. Normally 3.', 'tetris-game-element' ),
				),
				'menu'      => array(
					'label' => $game['page']['fields']['menu']['label'],
					'help'  => __( 'Players pick the computer’s strength or a second person, and are offered the next level after a win.', 'tetris-game-element' ),
				),
				'wins'      => array(
					'label' => __( 'Rounds to win', 'tetris-game-element' ),
					'help'  => __( 'From 1 to 9. Normally 2, which is best of three.', 'tetris-game-element' ),
				),
			),
		),
		'online'   => online_panel(),
		'colors'   => $game['colors'],
		'pictures' => $game['pictures'],
		'wording'  => wording_panel(
			array(
				'versus'   => __( 'Title of the start screen', 'tetris-game-element' ),
				'start'    => __( 'Start button', 'tetris-game-element' ),
				'botLevel' => __( 'Name of the computer', 'tetris-game-element' ),
				'win'      => __( 'Title when the visitor wins', 'tetris-game-element' ),
				'lose'     => __( 'Title when the computer wins', 'tetris-game-element' ),
				'rematch'  => __( 'Play again button', 'tetris-game-element' ),
			)
		),
		'page'     => page_panel( __( 'Type any name, and the visitor’s browser keeps settings and the match in progress. Without one, only the seat in an online room is stored.', 'tetris-game-element' ) ),
		'replay'   => array(
			'title'  => __( 'Pieces or replay', 'tetris-game-element' ),
			'fields' => array(
				'seed'   => $game['puzzle']['fields']['seed'],
				'replay' => array(
					'label' => $game['puzzle']['fields']['replay']['label'],
					'help'  => __( 'Paste a recorded round to show it in place of a match.', 'tetris-game-element' ),
				),
			),
		),
	);
}

function online_panel(): array {
	return array(
		'title'  => __( 'Online', 'tetris-game-element' ),
		'intro'  => __( 'These count when the opponent is a friend online.', 'tetris-game-element' ),
		'fields' => array(
			'server' => array(
				'label' => __( 'Server', 'tetris-game-element' ),
				'help'  => site_server()
					? __( 'Leave it empty for this site’s own.', 'tetris-game-element' )
					: __( 'The address of your Tetris server, such as https://scores.example.org.', 'tetris-game-element' ),
			),
			'room'   => array(
				'label' => __( 'One room for everyone', 'tetris-game-element' ),
				'help'  => __( 'Leave it empty, and each visitor invites a friend. With a name, the first two visitors play and the rest watch.', 'tetris-game-element' ),
			),
		),
	);
}

<?php
/** The leaderboard block's sidebar, in the form that panels.php describes. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/** The fields that a leaderboard shares with a game have the game's labels. */
function leaderboard_panels(): array {
	$game = panels();
	return array(
		'leaderboard' => array(
			'title'  => __( 'Leaderboard', 'tetris-game-element' ),
			'fields' => array(
				'server'    => array(
					'label' => __( 'Server', 'tetris-game-element' ),
					'help'  => site_server()
						? __( 'Leave it empty for this site’s own. Only there do visitors play under their account’s name.', 'tetris-game-element' )
						: __( 'The address of your Tetris server, such as https://scores.example.org.', 'tetris-game-element' ),
				),
				'contest'   => array(
					'label' => __( 'Contest', 'tetris-game-element' ),
					'help'  => __( 'Its name in the server’s settings, which also hold its rules. Normally “default”.', 'tetris-game-element' ),
				),
				'limit'     => array(
					'label' => __( 'Players shown', 'tetris-game-element' ),
					'help'  => __( 'From 1 to 100. Normally 10.', 'tetris-game-element' ),
				),
				'list-only' => array(
					'label' => __( 'Show only the list', 'tetris-game-element' ),
				),
			),
		),
		'colors'      => $game['colors'],
		'pictures'    => $game['pictures'],
		'wording'     => wording_panel(
			array(
				'title'      => __( 'Title of the list', 'tetris-game-element' ),
				'invitation' => __( 'Invitation to play', 'tetris-game-element' ),
				'signIn'     => __( 'Request to log in', 'tetris-game-element' ),
				'post'       => __( 'Button that posts a result', 'tetris-game-element' ),
			)
		),
		'page'        => page_panel( __( 'Type any name, and the visitor’s browser also keeps best results and the game in progress. It always keeps the player’s name and the results that wait to be posted.', 'tetris-game-element' ) ),
	);
}

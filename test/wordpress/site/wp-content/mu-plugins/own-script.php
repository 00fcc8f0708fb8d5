<?php
/** A site with code of its own for the game, which it adds in the way that `?own-script=` names. */

const START_GAME = 'document.querySelector("[seed=own]").start();';

function add_own_script() {
	switch ( $_GET['own-script'] ?? '' ) {
		case 'enqueued':
			wp_enqueue_script( 'tetris-game-element' );
			add_action( 'wp_footer', fn() => wp_print_inline_script_tag( START_GAME ), 100 );
			break;
		case 'dependent':
			wp_register_script( 'own', false, array( 'tetris-game-element' ), null, true );
			wp_add_inline_script( 'own', START_GAME );
			wp_enqueue_script( 'own' );
			break;
		case 'attached':
			wp_add_inline_script( 'tetris-game-element', START_GAME );
			break;
		case 'replaced':
			wp_deregister_script( 'tetris-game-element' );
			wp_register_script( 'tetris-game-element', plugins_url( 'tetris-game-element/tetris-game.js?own' ), array(), null, true );
			add_action( 'wp_footer', fn() => wp_print_inline_script_tag( START_GAME ), 100 );
			break;
		case 'inline':
			add_action( 'wp_footer', fn() => wp_print_inline_script_tag( 'window.game = document.querySelector("main tetris-game");' ), 100 );
			break;
	}
}

add_action( 'wp_enqueue_scripts', 'add_own_script' );

<?php
/** The [tetris], [tetris-versus] and [tetris-leaderboard] shortcodes. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/** WordPress tells shortcodes apart by case. */
const VERSUS_TAGS      = array( 'tetris-versus', 'Tetris-Versus', 'Tetris-versus', 'TETRIS-VERSUS', 'tetris_versus' );
const LEADERBOARD_TAGS = array( 'tetris-leaderboard', 'Tetris-Leaderboard', 'Tetris-leaderboard', 'TETRIS-LEADERBOARD', 'tetris_leaderboard' );
const SHORTCODE_TAGS   = array( 'tetris', 'Tetris', 'TETRIS', ...VERSUS_TAGS, ...LEADERBOARD_TAGS );

/** Embeds are found at 8, blocks at 9, and paragraphs and typography at 10. */
const BEFORE_FORMATTING = 7;

/** The filters that format an author's text. */
const CONTENT_FILTERS = array( 'the_content', 'widget_text_content', 'widget_block_content' );

/** A shortcode in running text. It never begins or ends inside a tag or a comment, and `[[tetris]]` is not one. */
const SHORTCODE_PATTERN = <<<'REGEX'
	~
	(?: <!--.*?--> | <[^<>]*+> ) (*SKIP)(*FAIL)
	| (?<!\[) \[ ( tetris (?: [-_] (?: versus | leaderboard ) )? ) (?![\w-]) ( (?: [^\]<]++ | <[^\]<>]*+> | <(?![^<>]*+>) )*+ ) \]
	~xsi
	REGEX;

function register_shortcode(): void {
	// A callback gets only what WordPress's parser has left of the attributes. The filter gets their text.
	foreach ( SHORTCODE_TAGS as $tag ) {
		add_shortcode( $tag, '__return_empty_string' );
	}
	add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_shortcode', 10, 4 );

	foreach ( CONTENT_FILTERS as $filter ) {
		add_filter( $filter, __NAMESPACE__ . '\tidy_shortcodes', BEFORE_FORMATTING );
	}
}

/** Rewrites each shortcode on one line with straight quotes, a form that WordPress's formatting leaves alone. */
function tidy_shortcodes( $content ) {
	if ( false === stripos( (string) $content, '[tetris' ) ) {
		return $content;
	}
	return preg_replace_callback( SHORTCODE_PATTERN, __NAMESPACE__ . '\tidy_shortcode', $content ) ?? $content;
}

function tidy_shortcode( array $match ): string {
	[ $shortcode, $name, $attributes ] = $match;
	// For an excerpt, WordPress has stripped the shortcodes and unwrapped `[[tetris]]`. So this one is meant as text.
	if ( is_making_excerpt() && '' === strip_shortcodes( $shortcode ) ) {
		return strtr( $shortcode, BRACKET_ENTITIES );
	}
	$name = strtr( strtolower( $name ), '_', '-' );
	return "[$name" . write_attributes( read_attributes( rtrim( $attributes, '/' ), shortcode_options( $name ) ) ) . ']';
}

/** @param array $match The groups of `get_shortcode_regex`. */
function render_shortcode( $output, $tag, $parsed_attributes, $match ) {
	if ( false !== $output || ! in_array( $tag, SHORTCODE_TAGS, true ) ) {
		return $output;
	}
	[ , $bracket_before, , $attributes, , $enclosed, $bracket_after ] = $match;
	$settings = read_attributes( $attributes, shortcode_options( $tag ) );
	if ( in_array( $tag, LEADERBOARD_TAGS, true ) ) {
		$html = render_leaderboard( $settings );
	} else {
		$html = in_array( $tag, VERSUS_TAGS, true ) ? render_versus( $settings ) : render_game( 'tetris-game', $settings );
	}
	return $bracket_before . $html . do_shortcode( $enclosed ) . $bracket_after;
}

<?php
/** Tells our shortcodes from words in brackets, such as [Tetris Effect], which WordPress would take for one. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/**
 * A comment, a tag, or a bracket with one of our names. The last group is missing if the bracket is never closed.
 * A set of pieces in a queue's pattern, such as `[SZ]` or `[^TI]`, does not close it.
 */
const BRACKET_PATTERN = <<<'REGEX'
	~
	<!--.*?--> (*SKIP)(*FAIL)
	| < [^<>\[]*+ > (*SKIP)(*FAIL)
	| < [^<>]*+ >
	| \[ ( tetris (?: [-_] (?: versus | diagram | leaderboard ) )? ) (?![\w-])
	(?: ( (?: [^\[\]<]++ | \[ \^? [IOTSZJL,\ ]++ \] | \[(?!tetris) | <[^\]<>]*+> | <(?![^<>]*+>) )*+ ) \] )?
	~xsi
	REGEX;

const LINE_START = '~(?:^|\n|-->|<(?:p|div|br)\b[^<>]*>)(?:\s|&nbsp;|\xc2\xa0)*$~iD';
const LINE_END   = '~^(?:[ \t]|&nbsp;|\xc2\xa0)*(?:$|[\r\n]|<!--|</?(?:p|div|br)\b|\[/tetris)~i';

/** What follows the text of a Markdown link: its address, its number, or the definition of its address. */
const LINK_TARGET = '~^(?:\(|\[\d*\]|: *https?:)~';

/** How many bytes on each side of a bracket are looked at. */
const CONTEXT_LENGTH = 500;

function register_prose_filters(): void {
	foreach ( CONTENT_FILTERS as $filter ) {
		add_filter( $filter, __NAMESPACE__ . '\protect_prose', BEFORE_FORMATTING - 1 );
		// Again after the blocks, which may have brought in a pattern's text.
		add_filter( $filter, __NAMESPACE__ . '\protect_prose', 9 );
	}
	add_filter( 'render_block_core/block', __NAMESPACE__ . '\protect_prose', BEFORE_FORMATTING - 1 );
	add_filter( 'widget_text', __NAMESPACE__ . '\protect_prose', BEFORE_FORMATTING - 1 );
	// An excerpt loses its shortcodes before `the_content` runs. This is the last filter before that.
	add_filter( 'content_pagination', fn( $pages ) => array_map( __NAMESPACE__ . '\protect_prose', $pages ) );
	// Only for a visitor's page, so that the site editor gets a template as it was saved.
	add_action( 'template_redirect', fn() => add_filter( 'the_posts', __NAMESPACE__ . '\protect_templates' ) );
	add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\keep_late_prose', 9, 4 );
}

/** Writes the opening bracket of each phrase as an entity, which looks the same and starts no shortcode. */
function protect_prose( $html ) {
	if ( ! is_string( $html ) || false === stripos( $html, '[tetris' ) ) {
		return $html;
	}
	$protect = function ( array $match ) use ( $html ) {
		[ $found, $start ] = $match[0];
		$before            = substr( $html, max( 0, $start - CONTEXT_LENGTH ), min( $start, CONTEXT_LENGTH ) );
		$after             = substr( $html, $start + strlen( $found ), CONTEXT_LENGTH );
		$is_ours           = isset( $match[2] ) && is_shortcode( $match[1][0], $match[2][0], $before, $after );
		return $is_ours ? protect_sets( $found ) : preg_replace( '~\[(?=tetris(?:[-_](?:versus|diagram|leaderboard))?(?![\w-]))~i', BRACKET_ENTITIES['['], $found );
	};
	return preg_replace_callback( BRACKET_PATTERN, $protect, $html, -1, $count, PREG_OFFSET_CAPTURE ) ?? $html;
}

/** WordPress ends a shortcode at its first `]`, so the brackets inside one are written as entities. */
function protect_sets( string $shortcode ): string {
	return '[' . strtr( substr( $shortcode, 1, -1 ), BRACKET_ENTITIES ) . ']';
}

/** WordPress runs the shortcodes of a template or a template part before any filter sees its text. */
function protect_templates( $posts ) {
	foreach ( $posts as $index => $post ) {
		if ( in_array( $post->post_type ?? '', array( 'wp_template', 'wp_template_part' ), true ) ) {
			$posts[ $index ]               = clone $post;
			$posts[ $index ]->post_content = protect_prose( $post->post_content );
		}
	}
	return $posts;
}

/** For a theme's own `do_shortcode`, where only the text inside the brackets is known. */
function keep_late_prose( $output, $tag, $parsed_attributes, $match ) {
	if ( false !== $output || ! in_array( $tag, array( ...SHORTCODE_TAGS, ...DIAGRAM_TAGS ), true ) || is_shortcode( $tag, $match[3] ) ) {
		return $output;
	}
	// WordPress's match may reach into a later shortcode.
	$opening = $match[1] . '[';
	return $opening . do_shortcode( substr( $match[0], strlen( $opening ) ) );
}

/**
 * @param string $name   The name as it was typed.
 * @param string $html   What stands between the name and `]`.
 * @param string $before The markup before `[`.
 * @param string $after  The markup after `]`.
 */
function is_shortcode( string $name, string $html, string $before = '', string $after = '' ): bool {
	$text = remove_editor_markup( rtrim( $html, '/' ) );
	if ( preg_match( '/^\S/', $text ) ) {
		return false;
	}
	$parts        = classify_parts( $text, shortcode_options( $name ) );
	$count        = fn( $part ) => count( array_keys( $parts, $part, true ) );
	$is_lowercase = strtolower( $name ) === $name;

	if ( $count( 'setting' ) || $count( 'unknown setting' ) ) {
		// A stray word among settings is a slip, such as a misspelt switch or a value without its quotes.
		return 'setting' === $parts[0] || $count( 'word' ) <= ( $is_lowercase ? $count( 'setting' ) : 0 );
	}
	if ( $count( 'word' ) || preg_match( LINK_TARGET, $after ) ) {
		return false;
	}
	if ( $is_lowercase || shortcode_kind( $name ) ) {
		return true;
	}
	// [Tetris Demo] is a title anywhere. [Tetris] and [Tetris demo] are words in a sentence.
	$is_escaped = str_ends_with( $before, '[' ) && str_starts_with( $after, ']' );
	$is_alone   = preg_match( LINE_START, $before ) && preg_match( LINE_END, $after );
	return ! preg_match( '/\s[A-Z][a-z]/', $text ) && ( $is_escaped || $is_alone );
}

/** @return string[] For each part of the text: `setting`, `unknown setting`, `switch`, or `word` for anything else. */
function classify_parts( string $text, array $options ): array {
	preg_match_all( ATTRIBUTE_PATTERN, $text, $pairs, PREG_SET_ORDER );
	$switches = array_filter( $options, fn( $option ) => 'boolean' === $option['type'] || in_array( 'on', $option['choices'] ?? array(), true ) );
	$parts    = array();
	foreach ( $pairs as $pair ) {
		if ( isset( $pair[2] ) ) {
			$parts[] = find_attribute( $pair[1], $options ) ? 'setting' : 'unknown setting';
		} else {
			$parts[] = find_attribute( $pair[1], $switches ) ? 'switch' : 'word';
		}
	}
	$signs = trim( preg_replace( ATTRIBUTE_PATTERN, '', $text ) ?? $text, " \t\n," );
	return '' === $signs ? $parts : array( ...$parts, 'word' );
}

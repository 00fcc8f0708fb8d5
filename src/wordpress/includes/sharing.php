<?php
/** Lets a shared link lead back to the game's own page, so that an owner needs no script to show the replay. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

const REPLAY_PARAMETER = 'tetris-replay';

/** The `share-url` that asks for this. */
const SHARE_HERE = '?' . REPLAY_PARAMETER . '={replay}';

function shares_here( array $attributes ): bool {
	return SHARE_HERE === ( $attributes['share-url'] ?? '' );
}

function shared_replay( array $attributes ): string {
	$replay = $_GET[ REPLAY_PARAMETER ] ?? '';
	return shares_here( $attributes ) && is_string( $replay ) ? wp_unslash( $replay ) : '';
}

/** A relative link. Without pretty permalinks it is the query that names the page, as in `?p=12`. */
function link_to_this_page(): string {
	return '?' . ( is_singular() ? wp_parse_url( get_permalink( get_queried_object_id() ), PHP_URL_QUERY ) : '' );
}

function with_sharing( array $attributes ): array {
	if ( ! shares_here( $attributes ) ) {
		return $attributes;
	}
	$link = add_query_arg( REPLAY_PARAMETER, '{replay}', link_to_this_page() );
	return array_filter( array( 'share-url' => $link, 'replay' => shared_replay( $attributes ) ) ) + $attributes;
}

function link_from_shared_replay( array $attributes ): string {
	if ( ! shared_replay( $attributes ) ) {
		return '';
	}
	$text = esc_html__( 'Play it yourself', 'tetris-game-element' );
	return sprintf( '<p style="text-align:center"><a href="%s">%s</a></p>', esc_url( link_to_this_page() ), $text );
}

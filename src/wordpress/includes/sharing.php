<?php
/** Lets a shared link lead back to the game that made it, so that an owner needs no script to show the replay. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

const REPLAY_PARAMETER = 'tetris-replay';

/** It holds the id of the game that made the link. Links from earlier versions of the plugin lack it. */
const GAME_PARAMETER = 'tetris-from';

/** The `share-url` that asks for this. */
const SHARE_HERE = '?' . REPLAY_PARAMETER . '={replay}';

/** Where games stand: in a post's content, or else on the page around it, as in a widget or a template. */
final class Place {
	/** @var Place[] The page, then each post that is being rendered. A post can hold a list of other posts. */
	private static array $open = array();

	/** 0 for the page. */
	public int $post_id = 0;

	public string $url;

	/** @var string[] The ids of the sharing games that have been rendered here. */
	public array $ids = array();

	public static function current(): Place {
		self::$open[0] ??= new Place();
		return end( self::$open );
	}

	public static function enter_post(): void {
		$outer        = self::current();
		$post         = get_post();
		self::$open[] = $post && is_post_type_viewable( $post->post_type ) ? new Place( $post ) : $outer;
	}

	public static function leave_post(): Place {
		return array_pop( self::$open );
	}

	private function __construct( ?\WP_Post $post = null ) {
		if ( $post ) {
			$page          = $GLOBALS['page'] ?? 1;
			$this->post_id = $post->ID;
			$this->url     = add_query_arg( 'page', $page > 1 && ! empty( $GLOBALS['multipage'] ) ? $page : false, get_permalink( $post ) );
		} else {
			$query     = '?' . wp_unslash( $_SERVER['QUERY_STRING'] ?? '' );
			$this->url = remove_query_arg( array( REPLAY_PARAMETER, GAME_PARAMETER, ...room_parameters() ), $query ) ?: '?';
		}
	}

	/** The id comes from the settings, so that it outlasts a change of the games' order. Equal games are numbered. */
	public function add_game( array $attributes ): string {
		ksort( $attributes );
		$stem        = $this->id_prefix() . hash( 'crc32b', serialize( $attributes ) );
		$this->ids[] = "$stem-" . count( preg_grep( "/^$stem/", $this->ids ) );
		return end( $this->ids );
	}

	public function id_prefix(): string {
		return "tetris-$this->post_id-";
	}
}

function register_sharing(): void {
	add_filter( 'the_content', __NAMESPACE__ . '\start_post', PHP_INT_MIN );
	add_filter( 'the_content', __NAMESPACE__ . '\finish_post', PHP_INT_MAX );
}

function start_post( $content ) {
	Place::enter_post();
	return $content;
}

/** If the game that made a link has since been changed or removed, the post's first sharing game shows the replay. */
function finish_post( $content ) {
	$place  = Place::leave_post();
	$wanted = link_parameter( GAME_PARAMETER );
	$replay = link_parameter( REPLAY_PARAMETER );
	if ( ! $replay || ! $place->ids || ! str_starts_with( $wanted, $place->id_prefix() ) || in_array( $wanted, $place->ids, true ) ) {
		return $content;
	}
	$show = fn( $game ) => $game[1] . write_attributes( array( 'replay' => $replay ) ) . $game[2] . link_to_play( $place->url );
	return preg_replace_callback( "~( id=\"{$place->ids[0]}\"[^<>]*><tetris-game)(.*?</tetris-game></div>)~s", $show, $content, 1 ) ?? $content;
}

function link_parameter( string $name ): string {
	return is_string( $_GET[ $name ] ?? null ) ? wp_unslash( $_GET[ $name ] ) : '';
}

/** A link that names no game is for the first one in a post, and for the first one outside the posts. */
function is_linked_game( string $id, Place $place ): bool {
	static $first = array();
	return ( link_parameter( GAME_PARAMETER ) ?: ( $first[ $place->post_id ? 'post' : 'page' ] ??= $id ) ) === $id;
}

/** @return array The game's attributes, the id for a link to scroll to, and the markup to put below the game. */
function prepare_sharing( array $attributes ): array {
	if ( SHARE_HERE !== ( $attributes['share-url'] ?? '' ) ) {
		return array( $attributes, '', '' );
	}
	$place  = Place::current();
	$id     = $place->add_game( $attributes );
	$link   = add_query_arg( array( GAME_PARAMETER => $id, REPLAY_PARAMETER => '{replay}' ), $place->url ) . "#$id";
	$replay = is_linked_game( $id, $place ) ? link_parameter( REPLAY_PARAMETER ) : '';
	// The link to a post's first game needs no anchor, since a reader who starts at the top comes to it.
	$anchor = $place->post_id && $id === $place->ids[0] ? '' : "#$id";
	return array(
		array_filter( array( 'share-url' => $link, 'replay' => $replay ) ) + $attributes,
		$id,
		$replay ? link_to_play( $place->url . $anchor ) : '',
	);
}

function link_to_play( string $url ): string {
	$text = esc_html__( 'Play it yourself', 'tetris-game-element' );
	return sprintf( '<p style="text-align:center"><a href="%s">%s</a></p>', esc_url( $url ), $text );
}

<?php
/** A classic theme. It prints the post's content in the way that `?as=` names. */

the_post();
$content = get_post()->post_content;
?>
<!doctype html>
<html>
<head><?php wp_head(); ?></head>
<body>
<?php
switch ( $_GET['as'] ) {
	case 'block-widget':
		the_widget( 'WP_Widget_Block', array( 'content' => $content ) );
		break;
	case 'html-widget':
		the_widget( 'WP_Widget_Custom_HTML', array( 'content' => $content ) );
		break;
	case 'text-widget':
		the_widget( 'WP_Widget_Text', array( 'text' => $content, 'filter' => true, 'visual' => true ) );
		break;
	case 'flushed-php':
		echo do_shortcode( $content );
		ob_flush();
		break;
	case 'loop':
		the_content();
		break;
	case 'php':
		echo do_shortcode( $content );
		break;
}
wp_footer();
if ( 'php-after-footer' === $_GET['as'] ) {
	echo do_shortcode( $content );
}
?>
</body>
</html>

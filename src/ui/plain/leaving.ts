/** Makes the browser ask whether the visitor really wants to leave the page. */
export function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
  // Chrome before version 119 looks only at this.
  event.returnValue = true;
}

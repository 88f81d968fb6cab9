import { render } from "preact";
import { GradePage } from "./grade-page.tsx";

render(<GradePage />, document.body);

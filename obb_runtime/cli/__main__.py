from obb_runtime.cli import main

main(prog_name="obb")

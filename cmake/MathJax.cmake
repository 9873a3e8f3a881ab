# Fetches the MathJax that the lock file pins into the build folder, and embeds the parts that TARGET runs.
function(hillock_embed_mathjax target)
    set(folder ${PROJECT_BINARY_DIR}/mathjax)
    foreach(name package.json package-lock.json before.js typeset.js)
        configure_file(${PROJECT_SOURCE_DIR}/ui/math/mathjax/${name} ${folder}/${name} COPYONLY)
    endforeach()

    file(SHA256 ${folder}/package-lock.json lock)
    if(NOT EXISTS ${folder}/node_modules/${lock})
        find_program(NPM NAMES npm.cmd npm REQUIRED)
        execute_process(COMMAND ${NPM} ci --engine-strict --ignore-scripts --no-audit --no-fund --prefer-offline
                        WORKING_DIRECTORY ${folder} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
        file(TOUCH ${folder}/node_modules/${lock})
    endif()

    # Qt's script engine runs ES2016. The alias keeps out MathJax's default font, which loads files on demand.
    find_program(NODE node REQUIRED)
    execute_process(COMMAND ${NODE} node_modules/esbuild/bin/esbuild typeset.js --bundle --minify --target=es2016
                            "--alias:#default-font=@mathjax/mathjax-tex-font/cjs" --global-name=bundle
                            --outfile=fresh.js --log-level=warning
                    WORKING_DIRECTORY ${folder} COMMAND_ERROR_IS_FATAL ANY)
    file(COPY_FILE ${folder}/fresh.js ${folder}/bundle.js ONLY_IF_DIFFERENT)
    qt_add_resources(${target} mathjax PREFIX /mathjax BASE ${folder} FILES ${folder}/bundle.js)
endfunction()

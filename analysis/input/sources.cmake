target_sources(analysis PRIVATE
    input/documents.cpp
    input/joblayout.cpp
    input/joblogs.cpp
    input/jobsource.cpp
    input/lane.cpp
    input/lineclock.cpp
    input/merger.cpp
    input/openlog.cpp
)
